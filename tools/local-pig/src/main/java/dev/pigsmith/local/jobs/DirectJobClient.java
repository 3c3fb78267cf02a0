package dev.pigsmith.local.jobs;

import java.io.IOException;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.locks.LockSupport;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.mapred.JobConf;
import org.apache.hadoop.mapred.LocalJobRunner;
import org.apache.hadoop.mapreduce.Counters;
import org.apache.hadoop.mapreduce.JobID;
import org.apache.hadoop.mapreduce.JobStatus;
import org.apache.hadoop.mapreduce.MRJobConfig;
import org.apache.hadoop.mapreduce.TaskReport;
import org.apache.hadoop.mapreduce.TaskType;
import org.apache.hadoop.mapreduce.protocol.ClientProtocol;
import org.apache.hadoop.mapreduce.server.jobtracker.JTConfig;
import org.apache.hadoop.security.Credentials;
import org.apache.hadoop.security.authorize.AccessControlList;
import org.apache.pig.backend.hadoop.executionengine.mapReduceLayer.PigInputFormat;
import org.jspecify.annotations.Nullable;

/**
 * One of Hadoop's connections to its local "cluster", which runs Pig's job as a {@link DirectJob}.
 * Whatever that is not proven for goes to Hadoop's own runner.
 */
@SuppressWarnings("unused") // PartialProtocol calls the public methods.
final class DirectJobClient {
  private static final AtomicInteger JOBS = new AtomicInteger();
  private static final long POLL_NANOS = 10_000_000;

  /** Hadoop's runner links these into the working directory. */
  private static final List<String> FOR_HADOOPS_RUNNER =
      List.of(
          MRJobConfig.CACHE_FILES,
          MRJobConfig.CACHE_ARCHIVES,
          MRJobConfig.CLASSPATH_FILES,
          MRJobConfig.CLASSPATH_ARCHIVES);

  private final Configuration settings;

  /** Pig's RANDOM takes its seed from the job's id. */
  private final String cluster = "local" + ThreadLocalRandom.current().nextInt(Integer.MAX_VALUE);

  private volatile @Nullable DirectJob job;
  private @Nullable LocalJobRunner hadoops;

  private DirectJobClient(Configuration settings) {
    this.settings = settings;
  }

  /** Hadoop goes on to fill in these very settings as it submits the job. */
  static ClientProtocol of(Configuration settings) {
    DirectJobClient client = new DirectJobClient(settings);
    return PartialProtocol.of(
        ClientProtocol.class,
        client,
        (method, arguments) -> method.invoke(client.hadoops(), arguments));
  }

  private synchronized LocalJobRunner hadoops() throws IOException {
    if (hadoops == null) {
      hadoops = new LocalJobRunner(settings);
    }
    return hadoops;
  }

  public String getSystemDir() {
    return getStagingAreaDir();
  }

  public String getStagingAreaDir() {
    return "file:" + settings.get(JTConfig.JT_STAGING_AREA_ROOT);
  }

  public JobID getNewJobID() {
    return new JobID(cluster, JOBS.incrementAndGet());
  }

  public AccessControlList getQueueAdmins(String queue) {
    return new AccessControlList(" ");
  }

  public JobStatus submitJob(JobID id, String folder, Credentials credentials)
      throws IOException, InterruptedException {
    if (!PigInputFormat.class.getName().equals(settings.get(MRJobConfig.INPUT_FORMAT_CLASS_ATTR))
        || FOR_HADOOPS_RUNNER.stream().anyMatch(name -> !settings.get(name, "").isEmpty())
        || settings.getBoolean(MRJobConfig.MR_ENCRYPTED_INTERMEDIATE_DATA, false)) {
      return submitToHadoop(id, folder, credentials);
    }
    JobConf forTasks = HadoopDefaults.forTasks(settings);
    forTasks.setCredentials(credentials);
    forTasks.setClassLoader(Thread.currentThread().getContextClassLoader());
    DirectJob submitted = new DirectJob(id, forTasks, folder);
    job = submitted;
    return submitted.status();
  }

  /** Hadoop's runner starts a job at once, so the submission itself waits for the job's turn. */
  private JobStatus submitToHadoop(JobID id, String folder, Credentials credentials)
      throws IOException, InterruptedException {
    JobTurn turn = new JobTurn(settings);
    turn.await();
    Thread ending = null;
    try {
      // The runner changes this very status as the job goes on.
      JobStatus status = hadoops().submitJob(id, folder, credentials);
      ending =
          new Thread(
              () -> {
                while (!status.isJobComplete()) {
                  LockSupport.parkNanos(POLL_NANOS);
                }
                turn.end();
              });
      ending.setDaemon(true);
      ending.start();
      return status;
    } finally {
      if (ending == null) {
        turn.end();
      }
    }
  }

  /** Pig asks without a pause, and so hears of the end at once. */
  public @Nullable JobStatus getJobStatus(JobID id) throws IOException, InterruptedException {
    DirectJob ours = job;
    if (ours != null) {
      ours.awaitEnd(POLL_NANOS);
      return ours.status();
    }
    JobStatus status = hadoops == null ? null : hadoops().getJobStatus(id);
    if (status != null && !status.isJobComplete()) {
      LockSupport.parkNanos(POLL_NANOS);
    }
    return status;
  }

  public Counters getJobCounters(JobID id) throws IOException {
    DirectJob ours = job;
    return ours == null ? hadoops().getJobCounters(id) : ours.counters();
  }

  public void killJob(JobID id) throws IOException {
    DirectJob ours = job;
    if (ours == null) {
      hadoops().killJob(id);
    } else {
      ours.kill();
    }
  }

  public TaskReport[] getTaskReports(JobID id, TaskType type) {
    return new TaskReport[0];
  }
}
