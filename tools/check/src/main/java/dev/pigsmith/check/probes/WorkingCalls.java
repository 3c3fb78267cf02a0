package dev.pigsmith.check.probes;

import dev.pigsmith.check.inputs.RandomArguments;
import dev.pigsmith.check.inputs.Samples;
import dev.pigsmith.check.inputs.Variations;
import dev.pigsmith.check.laws.Likeness;
import dev.pigsmith.check.laws.Outcomes;
import dev.pigsmith.check.laws.Shown;
import dev.pigsmith.udf.support.gather.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.pig.data.DataBag;
import org.apache.pig.data.Tuple;
import org.jspecify.annotations.Nullable;

/** Generated calls of one set of types, to which the function has given an answer. */
final class WorkingCalls {
  private static final int WANTED = 12;
  private static final int MOST_TRIES = 80;

  final Subject subject;
  final List<Tuple> calls = new ArrayList<>();
  final List<Outcome> answers = new ArrayList<>();
  private final RandomArguments generator;

  /** Calls whose result the kit has refused, because it does not fit the declared type. */
  final List<Tuple> misfits = new ArrayList<>();

  /** A call whose types the function could not cast, and after which no other was tried. */
  @Nullable Tuple miscast;

  private final boolean isDeclared;
  private boolean isComplete;

  /** Whether some call has got no answer. */
  boolean wasRefused;

  /** What the first call that failed threw. */
  @Nullable Throwable failure;

  /** Tries as many calls as it takes to see whether the types suit the function at all. */
  WorkingCalls(
      Subject subject, List<List<String>> texts, @Nullable Samples samples, boolean isDeclared) {
    this.isDeclared = isDeclared;
    this.subject = subject;
    generator = new RandomArguments(subject.types(), texts, samples);
    failure = Outcomes.of(subject::plan).failure;
    if (failure == null) {
      tryMore(isDeclared && samples == null ? MOST_TRIES : generator.sorts());
    }
  }

  void complete() {
    if (!isComplete) {
      isComplete = true;
      tryMore(MOST_TRIES);
    }
  }

  boolean isAnswered() {
    return !calls.isEmpty() || !misfits.isEmpty();
  }

  private void tryMore(int tries) {
    for (int i = 0; i < tries && calls.size() < WANTED; i++) {
      Tuple call = generator.next();
      Outcome answer = subject.call(call);
      // Old functions give null, or an empty result, for whatever they do not understand.
      boolean isAnswered = answer.value != null && (isDeclared || !isEmpty(answer.value));
      wasRefused |= !isAnswered;
      if (isAnswered) {
        calls.add(call);
        answers.add(answer);
      } else if (SchemaProbe.kitsRefusal(answer).isPresent()) {
        misfits.add(call);
      } else if (answer.failure != null) {
        failure = failure == null ? answer.failure : failure;
        if (calls.isEmpty() && Shown.root(answer.failure) instanceof ClassCastException) {
          miscast = call;
          return;
        }
      }
    }
  }

  private static boolean isEmpty(@Nullable Object value) {
    if (value instanceof Tuple tuple) {
      return tuple.getAll().stream().allMatch(WorkingCalls::isEmpty);
    }
    return value == null
        || "".equals(value)
        || (value instanceof DataBag bag && bag.size() == 0)
        || (value instanceof Map<?, ?> map && map.isEmpty());
  }

  /** Returns what the function has made that another may take. */
  List<Samples> made() {
    return Samples.madeBy(
        calls, answers.stream().<@Nullable Object>map(answer -> answer.value).toList());
  }

  /** Whether the answers depend on the arguments, which shows that the function reads them. */
  boolean vary() {
    return answers.stream()
        .anyMatch(each -> !Outcomes.areAlike(each, answers.get(0), Likeness.EXACT));
  }

  boolean areRepeatable() {
    return !subject.type().isAnnotationPresent(org.apache.pig.builtin.Nondeterministic.class)
        && IntStream.range(0, 3 * calls.size())
            .map(i -> i % calls.size())
            .allMatch(
                i ->
                    Outcomes.areAlike(
                        subject.call(calls.get(i)), answers.get(i), Likeness.upToRounding(0)));
  }

  /** The calls, and their like with a null or with empty bags. */
  List<Tuple> withOddOnes() {
    return Stream.concat(
            calls.stream(),
            calls.stream()
                .limit(2)
                .flatMap(
                    call ->
                        Stream.concat(
                            Variations.withANull(call).stream(),
                            Variations.withAnEmptyBag(call).stream())))
        .toList();
  }
}
