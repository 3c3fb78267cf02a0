package dev.pigsmith.local.jobs;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import org.jspecify.annotations.Nullable;

/** Hadoop's protocols have dozens of methods, which vary by version. A local job needs a few. */
final class PartialProtocol {
  /** Answers the calls for which there is no method. */
  interface Rest {
    @Nullable Object answer(Method method, Object[] arguments) throws Exception;
  }

  private PartialProtocol() {}

  /** The protocol, with each call going to the public method of that signature if there is one. */
  static <T> T of(Class<T> protocol, Object methods, Rest rest) {
    return protocol.cast(
        Proxy.newProxyInstance(
            protocol.getClassLoader(),
            new Class<?>[] {protocol},
            (proxy, method, arguments) -> {
              try {
                return methods
                    .getClass()
                    .getMethod(method.getName(), method.getParameterTypes())
                    .invoke(methods, arguments);
              } catch (NoSuchMethodException e) {
                return answer(rest, method, arguments);
              } catch (InvocationTargetException e) {
                throw e.getCause();
              }
            }));
  }

  private static @Nullable Object answer(Rest rest, Method method, Object[] arguments)
      throws Throwable {
    try {
      return rest.answer(method, arguments);
    } catch (InvocationTargetException e) {
      throw e.getCause();
    }
  }
}
