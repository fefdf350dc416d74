"""delay-line.py MILLISECONDS: a cable that takes that long each way, between new interfaces `near` and `far`.

It stands in for netem, which many kernels lack. It is in Python because Node cannot open a TUN device.
"""

import collections
import fcntl
import os
import select
import struct
import sys
import time

TUNSETIFF = 0x400454CA
IFF_TAP = 0x0002
IFF_NO_PI = 0x1000


def open_interface(name):
    device = os.open("/dev/net/tun", os.O_RDWR)
    fcntl.ioctl(device, TUNSETIFF, struct.pack("16sH22x", name, IFF_TAP | IFF_NO_PI))
    return device


delay = float(sys.argv[1]) / 1000
near, far = open_interface(b"near"), open_interface(b"far")
in_flight = collections.deque()
print("ready", flush=True)

while True:
    wait = max(in_flight[0][0] - time.monotonic(), 0) if in_flight else None
    for end in select.select([near, far], [], [], wait)[0]:
        in_flight.append((time.monotonic() + delay, far if end == near else near, os.read(end, 65536)))
    while in_flight and in_flight[0][0] <= time.monotonic():
        _, end, frame = in_flight.popleft()
        try:
            os.write(end, frame)
        except OSError:
            pass  # That end is down, and a cable would lose the frame too.
