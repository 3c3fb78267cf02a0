package dev.pigsmith.udf.internal.call;

import dev.pigsmith.udf.WrongCallException;
import dev.pigsmith.udf.access.RunningTask;
import dev.pigsmith.udf.internal.plan.SecretCalls;
import dev.pigsmith.udf.support.Messages;
import dev.pigsmith.udf.support.SecretParameters;
import dev.pigsmith.udf.support.task.TaskCounters;
import dev.pigsmith.udf.support.task.TaskResources;
import java.io.IOException;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.hadoop.security.alias.CredentialProvider;
import org.apache.hadoop.security.alias.CredentialProviderFactory;
import org.jspecify.annotations.Nullable;

/** One call's view of the task of the thread that makes this. */
public final class TaskServices {
  private final RunningTask task = RunningTask.ofThisThread();
  private final TaskResources resources = TaskResources.ofThisThread();

  /** Equal for the calls that share their values: those of one class with the same arguments. */
  private final Object definition;

  private final CallSecrets ofCall;
  private final TaskCounters counters;
  private final Map<String, Object> shared = new ConcurrentHashMap<>();
  private final Map<String, String> secrets = new ConcurrentHashMap<>();
  private final Map<String, Optional<String>> settings = new ConcurrentHashMap<>();

  TaskServices(CallSite site) {
    Class<?> function = site.function().getClass();
    List<String> arguments = site.constructorArguments();
    // A call whose DEFINE is not known shares with no other.
    definition = arguments == null ? site : Arrays.asList(function, arguments);
    ofCall = site.secrets;
    counters = new TaskCounters(function, ofCall::hide);
    SecretCalls.recallLiterals();
    if (arguments != null) {
      SecretParameters.ofConstructor(function, arguments).forEach(ofCall::add);
    }
  }

  public void count(String counter, long amount) {
    counters.add(counter, amount);
  }

  public void warn(String kind, String text) {
    counters.warn(kind, text);
  }

  public @Nullable String setting(String name) {
    return settings
        .computeIfAbsent(name, unused -> Optional.ofNullable(task.settings().getRaw(name)))
        .orElse(null);
  }

  public String secret(String name) {
    return secrets.computeIfAbsent(name, this::readSecret);
  }

  private String readSecret(String name) {
    try {
      char[] found = credential(name);
      if (found == null) {
        throw new WrongCallException(
            "there is no secret "
                + name
                + ". Store it with 'hadoop credential create', and name the store in "
                + CredentialProviderFactory.CREDENTIAL_PROVIDER_PATH
                + ".");
      }
      String secret = new String(found);
      ofCall.add(secret);
      return secret;
    } catch (IOException e) {
      throw new WrongCallException("cannot read the secret " + name + ": " + Messages.cause(e), e);
    }
  }

  /** Hadoop's getPassword would fall back on the configuration, which anyone can read. */
  private char @Nullable [] credential(String name) throws IOException {
    for (CredentialProvider store : CredentialProviderFactory.getProviders(task.settings())) {
      CredentialProvider.CredentialEntry entry = store.getCredentialEntry(name);
      if (entry != null) {
        return entry.getCredential();
      }
    }
    return null;
  }

  /** A failure to load is no fault of one row, so Try does not catch it. */
  public Object shared(String name, Callable<?> load) {
    Object value = shared.get(name);
    if (value == null) {
      try {
        value = resources.get(this, Arrays.asList(definition, name), load);
      } catch (Exception e) {
        throw ofCall.wrongCall("cannot load the shared value " + name, e);
      }
      shared.put(name, value);
    }
    return value;
  }

  void leave() throws Exception {
    try {
      resources.leave(this);
    } finally {
      counters.flush();
    }
  }
}
