package dev.pigsmith.engines.besidestock;

import java.lang.reflect.Field;
import java.lang.reflect.Modifier;
import java.lang.reflect.Proxy;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.apache.pig.backend.hadoop.executionengine.HExecutionEngine;
import org.apache.pig.impl.PigContext;
import org.apache.pig.tools.pigstats.PigProgressNotificationListener;
import org.apache.pig.tools.pigstats.ScriptState;

/** Collects the classes in the logical, physical and final plans of stock Pig's runs. */
final class PlannedOperators {
  final Set<String> names = new TreeSet<>();

  private Object jobs = List.of();

  PigProgressNotificationListener listener() {
    return (PigProgressNotificationListener)
        Proxy.newProxyInstance(
            getClass().getClassLoader(),
            new Class<?>[] {PigProgressNotificationListener.class},
            (proxy, method, arguments) -> {
              if (method.getName().equals("initialPlanNotification")) {
                PigContext pig = ScriptState.get().getPigContext();
                addAllBelow(((HExecutionEngine) pig.getExecutionEngine()).getLogToPhyMap());
                jobs = arguments[1];
              }
              // Tez adds its operators for loading when the jobs have been announced.
              if (method.getName().matches("initialPlanNotification|launchCompletedNotification")) {
                addAllBelow(jobs);
              }
              return null;
            });
  }

  /** Follows fields and not Pig's visitors, which would pass over an operator that they forgot. */
  private void addAllBelow(Object root) throws IllegalAccessException {
    Set<Object> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    Deque<Object> waiting = new ArrayDeque<>(List.of(root));
    while (!waiting.isEmpty()) {
      for (Object part : partsOf(waiting.remove())) {
        if (part != null && seen.add(part)) {
          waiting.add(part);
        }
      }
    }
  }

  private Collection<?> partsOf(Object whole) throws IllegalAccessException {
    if (whole instanceof Collection<?> members) {
      return members;
    } else if (whole instanceof Map<?, ?> map) {
      return List.of(map.keySet(), map.values());
    }
    List<Object> parts = new ArrayList<>();
    for (Class<?> type = whole.getClass(); isPartOfAPlan(type); type = type.getSuperclass()) {
      names.add(type.getName());
      for (Field field : type.getDeclaredFields()) {
        if (!Modifier.isStatic(field.getModifiers())) {
          field.setAccessible(true);
          parts.add(field.get(whole));
        }
      }
    }
    return parts;
  }

  private static boolean isPartOfAPlan(Class<?> type) {
    return type.getName().startsWith("org.apache.pig.") && type != PigContext.class;
  }
}
