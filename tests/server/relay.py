"""A TCP relay on loopback. Cutting it is a database restart, as a client sees one."""

import select
import socket
import threading
from contextlib import suppress
from socketserver import BaseRequestHandler, ThreadingTCPServer


class Relay(ThreadingTCPServer):
    daemon_threads = True
    request_queue_size = 64

    def __init__(self, host, port):
        super().__init__(("127.0.0.1", 0), _Pump)
        self.target, self.port = (host, port), self.server_address[1]
        self.clients, self.is_up, self.guard = [], True, threading.Lock()
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def cut(self):
        with self.guard:
            self.is_up = False
            for client in self.clients:
                with suppress(OSError):
                    client.shutdown(socket.SHUT_RDWR)

    def restore(self):
        self.is_up = True

    def __exit__(self, *_):
        self.cut()
        self.shutdown()
        self.server_close()


class _Pump(BaseRequestHandler):
    def handle(self):
        with self.server.guard:
            if not self.server.is_up:
                return
            self.server.clients.append(self.request)
        with socket.create_connection(self.server.target) as upstream, suppress(OSError):
            other = {self.request: upstream, upstream: self.request}
            for each in other:
                each.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            while data := (source := select.select(list(other), [], [])[0][0]).recv(65536):
                other[source].sendall(data)
