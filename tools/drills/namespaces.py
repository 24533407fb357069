"""Machines on a private network, made of namespaces. Nothing in it can reach the outside."""

import os
import subprocess
import time
from contextlib import contextmanager

_DROP_EVERYTHING = """
table inet partition {
    chain arriving { type filter hook prerouting priority 0; policy drop; }
    chain leaving { type filter hook postrouting priority 0; policy drop; }
}
"""


class Network:
    def __init__(self, folder, cleanup):
        """`cleanup` is an ExitStack, which takes the network down."""
        self._folder, self._cleanup = folder, cleanup
        self._switch = self._namespace("switch")
        self._add_bridge("lan")

    def add_machine(self, name, address, delay_ms=0):
        """Gives the words that run a command there. The delay is in each direction."""
        machine = self._namespace(name)
        _ip(self._switch, f"link add {name} type veth peer name eth0 netns {machine}")
        _ip(machine, f"address add {address}/24 dev eth0")
        _ip(machine, "link set eth0 up")
        _ip(machine, "link set lo up")
        bridge = self._slow_bridge(name, delay_ms) if delay_ms else "lan"
        _ip(self._switch, f"link set {name} master {bridge} up")
        return _inside(machine)

    @contextmanager
    def cut_off(self, machine):
        """Its packets vanish, so neither end of a connection is told."""
        subprocess.run((*machine, "nft", "-f", "-"), input=_DROP_EVERYTHING, text=True, check=True)
        yield
        subprocess.run((*machine, "nft", "delete table inet partition"), check=True)

    def _slow_bridge(self, name, delay_ms):
        """It reaches the LAN through wirefilter, which needs no netem in the kernel."""
        bridge, near, far = f"{name}-bridge", f"{name}-near", f"{name}-far"
        self._add_bridge(bridge)
        for tap, master in ((near, bridge), (far, "lan")):
            _ip(self._switch, f"tuntap add {tap} mode tap")
            _ip(self._switch, f"link set {tap} master {master} up")
        hub = self._folder / f"{name}.vde"
        self._keep_running("vde_switch", "--hub", "--tap", near, "--sock", hub)
        deadline = time.monotonic() + 10
        while not (hub / "ctl").exists():
            assert time.monotonic() < deadline, "vde_switch did not start"
            time.sleep(0.05)
        self._keep_running("wirefilter", "-v", f"{hub}:tap://{far}", "-d", str(delay_ms))
        return bridge

    def _keep_running(self, *command):
        """Both tools stop at the end of their input, so it is held open."""
        process = subprocess.Popen(
            (*_inside(self._switch), *command), stdin=subprocess.PIPE, stdout=subprocess.DEVNULL
        )
        self._cleanup.enter_context(process)
        self._cleanup.callback(process.kill)

    def _add_bridge(self, name):
        _ip(self._switch, f"link add {name} up type bridge")

    def _namespace(self, name):
        namespace = f"exploding-{os.getpid()}-{name}"
        subprocess.run(("ip", "netns", "add", namespace), check=True)
        self._cleanup.callback(subprocess.run, ("ip", "netns", "delete", namespace), check=True)
        return namespace


def _inside(namespace):
    return ("ip", "netns", "exec", namespace)


def _ip(namespace, words):
    subprocess.run(("ip", "-n", namespace, *words.split()), check=True)
