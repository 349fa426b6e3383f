# Any Debian image with Python 3.11 to 3.13 will do. The solver needs its libstdc++.
ARG BASE=docker.io/library/python:3.11-slim-bookworm

FROM ${BASE} AS build
WORKDIR /source
COPY requirements.txt ./
RUN python3 -m venv /opt/arbitre \
 && /opt/arbitre/bin/pip install --no-cache-dir --no-deps -r requirements.txt
COPY pyproject.toml README.md openapi.yaml ./
COPY service/arbitre service/arbitre
RUN /opt/arbitre/bin/pip install --no-cache-dir --no-deps . \
 && /opt/arbitre/bin/pip uninstall --yes pip setuptools

FROM ${BASE}
LABEL org.opencontainers.image.title="Arbitre" \
      org.opencontainers.image.description="A referee for contract bridge, belote coinchée and classic belote"
COPY --from=build /opt/arbitre /opt/arbitre
RUN install -d -o 10001 -g 0 -m 0770 /data
# /dev/shm stays writable when the root file system is read-only.
ENV PATH=/opt/arbitre/bin:/usr/local/bin:/usr/bin:/bin \
    PYTHONDONTWRITEBYTECODE=1 \
    TMPDIR=/dev/shm \
    ARBITRE_DATA_DIR=/data
USER 10001:10001
WORKDIR /data
VOLUME /data
EXPOSE 8000
HEALTHCHECK --interval=15s --timeout=5s --start-period=20s \
  CMD ["python3", "-I", "-c", "import http.client as h; c = h.HTTPConnection('127.0.0.1', 8000, 4); c.request('GET', '/healthz'); assert c.getresponse().status == 200"]
ENTRYPOINT ["arbitre"]
CMD ["serve", "--host", "0.0.0.0", "--workers", "2"]
