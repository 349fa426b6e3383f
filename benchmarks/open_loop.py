"""Latency at a fixed rate. Requests go out on schedule, however late the answers are."""

import json
import re
import selectors
import socket
import sys
from collections import deque
from time import perf_counter
from urllib.parse import urlsplit

CONNECTIONS = 64
_LENGTH = re.compile(rb"Content-Length: (\d+)")


def _encoded(path, body):
    data = json.dumps(body, separators=(",", ":")).encode()
    return f"POST {path} HTTP/1.1\r\nHost: x\r\nContent-Length: {len(data)}\r\n\r\n".encode() + data


def _is_whole(answer):
    head, found, body = answer.partition(b"\r\n\r\n")
    if found and not head.startswith(b"HTTP/1.1 200"):
        sys.exit(f"A request failed: {answer[:300]}")
    return found and len(body) >= int(_LENGTH.search(head)[1])


def latencies(url, bodies, rate, seconds):
    """Latency is timed from when a request was due, so a stall counts for all that it delays."""
    target = urlsplit(url)
    requests = [_encoded(target.path, body) for body in bodies]
    clients = [socket.create_connection((target.hostname, target.port)) for _ in range(CONNECTIONS)]
    free, busy, found = deque(clients), {}, []
    total, sent = max(int(rate * seconds), 1), 0
    # select() times its waits in microseconds, and epoll only in milliseconds.
    with selectors.SelectSelector() as selector:
        start = perf_counter()
        while len(found) < total:
            due = start + sent / rate
            can_send = sent < total and free
            if can_send and due <= perf_counter():
                client = free.pop()
                client.sendall(requests[sent % len(requests)])
                selector.register(client, selectors.EVENT_READ)
                busy[client] = due, bytearray()
                sent += 1
                continue
            ready = selector.select(due - perf_counter() if can_send else 30)
            if not (ready or can_send):
                sys.exit(f"{url} has stopped answering")
            for key, _ in ready:
                client = key.fileobj
                was_due, answer = busy[client]
                answer += client.recv(65536) or sys.exit(f"{url} hung up")
                if _is_whole(answer):
                    found.append(perf_counter() - was_due)
                    selector.unregister(client)
                    free.append(client)
    for client in clients:
        client.close()
    return found


def p99_ms(url, bodies, rate, seconds):
    ordered = sorted(latencies(url, bodies, rate, seconds))
    return ordered[len(ordered) * 99 // 100] * 1000
