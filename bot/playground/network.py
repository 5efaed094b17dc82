"""This computer's address on the home network."""

from collections.abc import Iterable
from ipaddress import IPv4Address, IPv4Network

import ifaddr

from bot.errors import Fatal

SETTING = "PARLOUR_SHARE_ADDRESS"
# The likeliest first: Docker and VPNs favour the last two.
HOME_NETWORKS = [IPv4Network(network) for network in ("192.168.0.0/16", "10.0.0.0/8", "172.16.0.0/12")]
VIRTUAL_ADAPTERS = ("docker", "br-", "bridge", "virbr", "vbox", "virtual", "vmnet", "vmware", "tun", "wg")


def share_address(chosen: str) -> str:
    if chosen:
        return _checked(chosen)
    adapters = ifaddr.get_adapters()
    return best_address((adapter.nice_name, str(ip.ip)) for adapter in adapters for ip in adapter.ips if ip.is_IPv4)


def best_address(addresses: Iterable[tuple[str, str]]) -> str:
    """Choose among (adapter's name, address). An address on the open internet is never chosen."""
    ranked = [
        (any(word in adapter.lower() for word in VIRTUAL_ADAPTERS), rank, address)
        for adapter, address in addresses
        for rank, network in enumerate(HOME_NETWORKS)
        if IPv4Address(address) in network
    ]
    if not ranked:
        raise Fatal(f"This computer is on no home network. Connect it to the Wi-Fi, or set {SETTING} to its address.")
    return min(ranked)[-1]


def _checked(text: str) -> str:
    try:
        address = IPv4Address(text)
    except ValueError:
        address = None
    if address is None or address.is_unspecified or text == "127.0.0.1":
        raise Fatal(f"{SETTING} must be this computer's address on the network, such as 192.168.1.20, not {text}.")
    return text
