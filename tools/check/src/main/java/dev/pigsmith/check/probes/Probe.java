package dev.pigsmith.check.probes;

import dev.pigsmith.check.inputs.Variations;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.apache.pig.data.Tuple;

/** A search for one kind of fault. */
interface Probe {
  /** The first fault, in words that start with the call. */
  Optional<String> find(WorkingCalls calls);

  /** Describes the fault of the first call that has one, at the smallest arguments that show it. */
  static Optional<String> smallest(
      Subject subject, List<Tuple> calls, Function<Tuple, Optional<String>> faultOf) {
    return calls.stream()
        .filter(call -> faultOf.apply(call).isPresent())
        .findFirst()
        .map(call -> Variations.smallest(call, smaller -> faultOf.apply(smaller).isPresent()))
        .flatMap(call -> faultOf.apply(call).map(fault -> subject.show(call) + " " + fault));
  }
}
