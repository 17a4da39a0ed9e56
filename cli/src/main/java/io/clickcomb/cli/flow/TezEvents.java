package io.clickcomb.cli.flow;

import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.tez.common.counters.CounterGroup;
import org.apache.tez.dag.api.oldrecords.TaskAttemptState;
import org.apache.tez.dag.history.DAGHistoryEvent;
import org.apache.tez.dag.history.HistoryEvent;
import org.apache.tez.dag.history.events.TaskAttemptFinishedEvent;
import org.apache.tez.dag.history.events.TaskAttemptStartedEvent;
import org.apache.tez.dag.history.events.VertexFinishedEvent;
import org.apache.tez.dag.history.events.VertexInitializedEvent;
import org.apache.tez.dag.history.logging.HistoryLoggingService;
import org.apache.tez.dag.records.TezVertexID;

/** Takes the place of Tez's history file, and tells the running step about its tasks. */
public abstract class TezEvents extends HistoryLoggingService {

  private final Map<TezVertexID, String> names = new ConcurrentHashMap<>();

  protected TezEvents() {
    super("clickcomb");
  }

  @Override
  public void handle(DAGHistoryEvent event) {
    Run.runningStep().ifPresent(step -> tell(step, event.getHistoryEvent()));
  }

  private void tell(Step step, HistoryEvent event) {
    if (event instanceof VertexInitializedEvent vertex) {
      names.put(vertex.getVertexID(), vertex.getVertexName());
      step.hasTasks(vertex.getVertexName(), vertex.getNumTasks());
    } else if (event instanceof TaskAttemptStartedEvent task) {
      step.taskBegan(
          names.getOrDefault(task.getVertexID(), ""),
          task.getTaskID().toString(),
          task.getStartTime());
    } else if (event instanceof TaskAttemptFinishedEvent task && task.getStartTime() > 0) {
      String stage = names.getOrDefault(task.getVertexID(), "");
      step.taskRan(stage, task.getTaskID().toString(), task.getStartTime(), task.getFinishTime());
      if (task.getState() == TaskAttemptState.FAILED) {
        step.stageIs(stage, State.FAILED);
      }
    } else if (event instanceof VertexFinishedEvent vertex) {
      names.remove(vertex.getVertexID());
      finish(step, vertex);
    }
  }

  private static void finish(Step step, VertexFinishedEvent vertex) {
    String stage = vertex.getVertexName();
    step.hasTasks(stage, vertex.getNumTasks());
    if (vertex.getTezCounters() != null) {
      for (CounterGroup group : vertex.getTezCounters()) {
        // Tez repeats its own counters for each input and output.
        if (!group.getName().startsWith("TaskCounter_")) {
          group.forEach(counter -> step.count(stage, counter.getName(), counter.getValue()));
        }
      }
    }
    step.stageIs(
        stage,
        switch (vertex.getState()) {
          case SUCCEEDED -> State.SUCCEEDED;
          case KILLED -> State.KILLED;
          default -> State.FAILED;
        });
  }
}
