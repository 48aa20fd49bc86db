package hotplate.launcher;

import static org.assertj.core.api.Assertions.assertThat;

import com.sun.jdi.Bootstrap;
import com.sun.jdi.Method;
import com.sun.jdi.VirtualMachine;
import com.sun.jdi.connect.AttachingConnector;
import com.sun.jdi.connect.IllegalConnectorArgumentsException;
import com.sun.jdi.event.BreakpointEvent;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;

/** Attaches to a Hotplate that a test has started, as an IDE does. */
final class Debugger implements AutoCloseable {
  private final VirtualMachine machine;

  Debugger(int port) throws IOException, IllegalConnectorArgumentsException {
    AttachingConnector socket =
        Bootstrap.virtualMachineManager().attachingConnectors().stream()
            .filter(each -> each.name().endsWith("SocketAttach"))
            .findFirst()
            .orElseThrow();
    var arguments = socket.defaultArguments();
    arguments.get("hostname").setValue("127.0.0.1");
    arguments.get("port").setValue(String.valueOf(port));
    machine = socket.attach(arguments);
  }

  static int freePort() throws IOException {
    try (var socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  /** Stops the whole program when it next enters a method. */
  BreakpointEvent stopIn(String className, String methodName) throws InterruptedException {
    Method method = machine.classesByName(className).get(0).methodsByName(methodName).get(0);
    machine.eventRequestManager().createBreakpointRequest(method.location()).enable();
    var events = machine.eventQueue().remove(Hotplate.PATIENCE.toMillis());
    assertThat(events).isNotEmpty();
    return (BreakpointEvent) events.eventIterator().nextEvent();
  }

  /** Detaches, and so lets the program go on. */
  @Override
  public void close() {
    machine.dispose();
  }
}
