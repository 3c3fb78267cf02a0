package dev.pigsmith.cli.plan;

import java.util.function.Consumer;
import org.apache.pig.impl.logicalLayer.FrontendException;
import org.apache.pig.newplan.DependencyOrderWalker;
import org.apache.pig.newplan.Operator;
import org.apache.pig.newplan.ReverseDependencyOrderWalker;
import org.apache.pig.newplan.logical.expression.CastExpression;
import org.apache.pig.newplan.logical.expression.LogicalExpressionPlan;
import org.apache.pig.newplan.logical.expression.LogicalExpressionVisitor;
import org.apache.pig.newplan.logical.expression.UserFuncExpression;
import org.apache.pig.newplan.logical.optimizer.AllExpressionVisitor;
import org.apache.pig.newplan.logical.relational.LogicalPlan;

/** Goes through a statement's expressions, those of its nested statements included. */
public final class StatementWalk {
  private StatementWalk() {}

  public static void over(
      Operator statement,
      LogicalPlan plan,
      Consumer<UserFuncExpression> calls,
      Consumer<CastExpression> casts)
      throws FrontendException {
    statement.accept(
        new AllExpressionVisitor(plan, new DependencyOrderWalker(plan)) {
          @Override
          protected LogicalExpressionVisitor getVisitor(LogicalExpressionPlan expression)
              throws FrontendException {
            return new LogicalExpressionVisitor(
                expression, new ReverseDependencyOrderWalker(expression)) {
              @Override
              public void visit(UserFuncExpression call) {
                calls.accept(call);
              }

              @Override
              public void visit(CastExpression cast) {
                casts.accept(cast);
              }
            };
          }
        });
  }
}
