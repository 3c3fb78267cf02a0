package dev.pigsmith.sandbox;

import java.net.DatagramPacket;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.NetworkInterface;
import java.net.SocketException;
import java.net.UnixDomainSocketAddress;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.util.List;

/** The methods by which the JDK reaches a network or another process's socket. */
final class SocketHooks {
  private static final String NET = "sun.nio.ch.Net";
  private static final String UNIX = "sun.nio.ch.UnixDomainSockets";
  private static final String DATAGRAMS = "sun.nio.ch.DatagramChannelImpl";
  private static final String ADDRESS = "java.net.InetAddress";

  private final Guard guard;
  private final JdkHooks hooks;

  SocketHooks(Guard guard, JdkHooks hooks) {
    this.guard = guard;
    this.hooks = hooks;
  }

  void add() {
    hooks.add(NET, "connect", call -> guard.useNetwork("connect to " + peer(call)));
    hooks.add(NET, "bind", this::listen);
    hooks.add(UNIX, "connect", call -> guard.useNetwork("connect to " + peer(call)));
    hooks.add(
        UNIX,
        "bind",
        call -> {
          listen(call);
          guard.create((Path) call[2]);
        });
    hooks.add(
        DATAGRAMS,
        "send blockingSend",
        call -> guard.useNetwork("send a datagram to " + peer(call)));
    hooks.add(
        DATAGRAMS, "join", call -> guard.useNetwork("join the multicast group " + peer(call)));
    hooks.add(ADDRESS, "isReachable", call -> guard.useNetwork("ping " + peer(call)));
    hooks.add(ADDRESS, "getAddressesFromNameService", call -> lookUp((String) call[1]));
    hooks.add(ADDRESS, "getHostFromNameService", call -> lookUp((InetAddress) call[1]));
    // Java 17 uses the first two if a property asks for them, and not every Java has SCTP.
    addIfPresent("java.net.AbstractPlainSocketImpl", "create");
    addIfPresent("java.net.AbstractPlainDatagramSocketImpl", "create");
    for (String kind : List.of("", "Server", "Multi")) {
      addIfPresent("com.sun.nio.sctp.Sctp" + kind + "Channel", "open");
    }
  }

  private void addIfPresent(String className, String opening) {
    if (JdkHooks.exists(className)) {
      hooks.add(className, opening, call -> guard.useNetwork("open a socket"));
    }
  }

  private void listen(Object[] call) {
    // Tez's local mode starts the servers that a cluster's tasks would call.
    if (!Guard.isCalledBy("org.apache.hadoop.ipc.Server")) {
      guard.useNetwork("listen on " + peer(call));
    }
  }

  /** A name server is another machine. Hadoop asks only for this machine's names, as it starts. */
  private void lookUp(String host) {
    if (!host.equalsIgnoreCase("localhost")
        && !Guard.isCalledBy(ADDRESS, "getLocalHost")
        && !isOwnName(host)) {
      guard.useNetwork("look up " + host);
    }
  }

  private void lookUp(InetAddress address) {
    if (!address.isLoopbackAddress() && !address.isAnyLocalAddress() && !isOwn(address)) {
      guard.useNetwork("look up " + address.getHostAddress());
    }
  }

  private static boolean isOwnName(String host) {
    try {
      InetAddress own = InetAddress.getLocalHost();
      return host.equalsIgnoreCase(own.getHostName())
          || host.equalsIgnoreCase(own.getCanonicalHostName());
    } catch (UnknownHostException e) {
      return false;
    }
  }

  private static boolean isOwn(InetAddress address) {
    try {
      return NetworkInterface.getByInetAddress(address) != null
          || address.equals(InetAddress.getLocalHost());
    } catch (SocketException | UnknownHostException e) {
      return false;
    }
  }

  /** Returns the address among a call's values, which the overloads take in different forms. */
  private static String peer(Object[] call) {
    for (Object value : call) {
      Object address = value;
      if (value instanceof DatagramPacket packet) {
        address = packet.getAddress();
      } else if (value instanceof InetSocketAddress socket) {
        address = socket.getAddress();
      }
      if (address instanceof InetAddress
          || address instanceof UnixDomainSocketAddress
          || address instanceof Path) {
        return address instanceof InetAddress
            ? address.toString().replaceFirst("^/", "")
            : address.toString();
      }
    }
    return "an address";
  }
}
