/**
 * Reads the plan that calls a function, keeps Pig's optimizers from running a call wrongly, and
 * brings what the client learned to the tasks. {@link dev.pigsmith.udf.internal.plan.PlanAnalyzer}
 * is the place to start.
 */
package dev.pigsmith.udf.internal.plan;
