package dev.pigsmith.udf.access;

import java.time.Instant;
import java.time.ZoneId;
import java.time.zone.ZoneOffsetTransition;
import java.time.zone.ZoneRules;
import java.time.zone.ZoneRulesProvider;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.ConcurrentHashMap;
import org.joda.time.DateTimeZone;
import org.joda.time.tz.CachedDateTimeZone;
import org.joda.time.tz.Provider;
import org.jspecify.annotations.Nullable;

/**
 * Gives Joda the JDK's time-zone rules. Joda has a copy of its own, which is as old as its jar: in
 * Apache's Pig, about ten years. As Joda's provider, this also serves Pig's default zone and casts.
 */
public final class JdkZones implements Provider {
  private final Provider joda;
  private final Map<String, DateTimeZone> zones = new ConcurrentHashMap<>();

  private JdkZones(Provider joda) {
    this.joda = joda;
  }

  public static synchronized void install() {
    Provider current = DateTimeZone.getProvider();
    // By name, since each jar may have a kit of its own.
    if (!current.getClass().getSimpleName().equals(JdkZones.class.getSimpleName())) {
      DateTimeZone.setProvider(new JdkZones(current));
      DateTimeZone pigs = DateTimeZone.getDefault();
      if (!pigs.isFixed()) {
        DateTimeZone.setDefault(DateTimeZone.forID(pigs.getID()));
      }
    }
  }

  @Override
  public @Nullable DateTimeZone getZone(String id) {
    return zones.computeIfAbsent(id, this::find);
  }

  /**
   * Pig sends a key's zone through the shuffle as its place in this list, and takes the offset of
   * 1970 for a zone that is not in it.
   */
  @Override
  public Set<String> getAvailableIDs() {
    Set<String> ids = new TreeSet<>(joda.getAvailableIDs());
    ids.addAll(ZoneRulesProvider.getAvailableZoneIds());
    return ids;
  }

  private @Nullable DateTimeZone find(String id) {
    DateTimeZone jodas = joda.getZone(id);
    ZoneRules rules = id.equals("UTC") ? null : rules(id);
    if (rules == null || (jodas != null && jodas.isFixed() && rules.isFixedOffset())) {
      return jodas;
    }
    // Joda calls US/Eastern by its main name, America/New_York.
    boolean isAlias = jodas != null && rules.equals(rules(jodas.getID()));
    String name = jodas == null ? formerName(id, rules) : isAlias ? jodas.getID() : id;
    DateTimeZone known = jodas == null ? joda.getZone(name) : jodas;
    return CachedDateTimeZone.forZone(
        new Zone(name, rules, known == null ? name.hashCode() : known.hashCode()));
  }

  /**
   * A task that calls none of our functions has only Joda's zones, so Europe/Kyiv must reach it as
   * Europe/Kiev. Of the zones that the JDK gives the same rules, Joda's nearest one is taken.
   */
  private String formerName(String id, ZoneRules rules) {
    return new TreeSet<>(joda.getAvailableIDs())
        .stream()
            .filter(other -> rules.equals(rules(other)))
            .min(Comparator.comparingLong(other -> disagreements(joda.getZone(other), rules)))
            .orElse(id);
  }

  private static long disagreements(DateTimeZone jodas, ZoneRules rules) {
    return rules.getTransitions().stream()
        .filter(
            change ->
                jodas.getOffset(change.toEpochSecond() * 1000)
                    != change.getOffsetAfter().getTotalSeconds() * 1000)
        .count();
  }

  private static @Nullable ZoneRules rules(String id) {
    return ZoneRulesProvider.getAvailableZoneIds().contains(id) ? ZoneId.of(id).getRules() : null;
  }

  private static final class Zone extends DateTimeZone {
    private static final long serialVersionUID = 1L;

    private final ZoneRules rules;
    private final int hash;

    Zone(String id, ZoneRules rules, int hash) {
      super(id);
      this.hash = hash;
      this.rules = rules;
    }

    @Override
    public int getOffset(long millis) {
      return rules.getOffset(Instant.ofEpochMilli(millis)).getTotalSeconds() * 1000;
    }

    @Override
    public int getStandardOffset(long millis) {
      return rules.getStandardOffset(Instant.ofEpochMilli(millis)).getTotalSeconds() * 1000;
    }

    /** Joda finds a name by the zone's ID, and only asks that there be a key. */
    @Override
    public String getNameKey(long millis) {
      return getID();
    }

    @Override
    public boolean isFixed() {
      return rules.isFixedOffset();
    }

    @Override
    public long nextTransition(long millis) {
      ZoneOffsetTransition next = rules.nextTransition(Instant.ofEpochMilli(millis));
      return next == null ? millis : Math.max(millis, next.toEpochSecond() * 1000);
    }

    /** To Joda, this is the last millisecond of the earlier offset. */
    @Override
    public long previousTransition(long millis) {
      ZoneOffsetTransition last =
          rules.previousTransition(Instant.ofEpochMilli(millis).plusMillis(1));
      return last == null ? millis : last.toEpochSecond() * 1000 - 1;
    }

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Zone && getID().equals(((Zone) other).getID());
    }

    /** That of Joda's own zone, since tasks with and without ours must agree on a key's reducer. */
    @Override
    public int hashCode() {
      return hash;
    }
  }
}
