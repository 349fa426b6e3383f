# docker compose up --build. Settings come from the shell or from a .env file beside this one.
name: arbitre

services:
  arbitre:
    build: .
    image: arbitre:1.2.0
    ports:
      - ${BIND:-127.0.0.1:8000}:8000
    environment:
      ARBITRE_REDIS_URL: redis://redis:6379/0
      ARBITRE_REQUIRE_REDIS: "true"
      ARBITRE_GAME_TTL_SECONDS: ${ARBITRE_GAME_TTL_SECONDS:-}
      ARBITRE_API_KEYS: ${ARBITRE_API_KEYS:-}
      ARBITRE_RATE_LIMIT: ${ARBITRE_RATE_LIMIT:-}
      ARBITRE_TRUSTED_PROXIES: ${ARBITRE_TRUSTED_PROXIES:-}
      ARBITRE_CORS_ORIGINS: ${ARBITRE_CORS_ORIGINS:-}
      ARBITRE_MAX_BODY_BYTES: ${ARBITRE_MAX_BODY_BYTES:-}
      ARBITRE_MAX_BUFFERED_BYTES: ${ARBITRE_MAX_BUFFERED_BYTES:-}
      ARBITRE_CACHE_BYTES: ${ARBITRE_CACHE_BYTES:-}
      ARBITRE_MAX_EVENTS_PER_GAME: ${ARBITRE_MAX_EVENTS_PER_GAME:-}
      ARBITRE_MAX_STREAMS: ${ARBITRE_MAX_STREAMS:-}
      ARBITRE_MAX_STREAMS_PER_CLIENT: ${ARBITRE_MAX_STREAMS_PER_CLIENT:-}
      ARBITRE_MAX_CONNECTIONS: ${ARBITRE_MAX_CONNECTIONS:-}
      ARBITRE_HEARTBEAT_SECONDS: ${ARBITRE_HEARTBEAT_SECONDS:-}
      ARBITRE_CLIENT_TIMEOUT_SECONDS: ${ARBITRE_CLIENT_TIMEOUT_SECONDS:-}
      ARBITRE_IDLE_TIMEOUT_SECONDS: ${ARBITRE_IDLE_TIMEOUT_SECONDS:-}
      ARBITRE_LOG_LEVEL: ${ARBITRE_LOG_LEVEL:-}
      # A path inside the container: mount your folder there, as in `volumes: [./rulebooks:/rulebooks:ro]`.
      ARBITRE_RULEBOOKS_DIR: ${ARBITRE_RULEBOOKS_DIR:-}
    networks: [default, store]
    depends_on:
      redis: {condition: service_healthy}
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    stop_grace_period: 30s
    restart: unless-stopped

  # No password: only the service shares its network.
  redis:
    image: docker.io/library/redis:7.4-alpine
    command: [redis-server, --appendonly, "yes", --maxmemory-policy, noeviction]
    user: redis
    networks: [store]
    volumes:
      - games:/data
    healthcheck:
      test: [CMD-SHELL, redis-cli ping | grep -q PONG]
      interval: 5s
      start_period: 60s
    read_only: true
    cap_drop: [ALL]
    security_opt: ["no-new-privileges:true"]
    restart: unless-stopped

networks:
  store: {internal: true}

volumes:
  games:
