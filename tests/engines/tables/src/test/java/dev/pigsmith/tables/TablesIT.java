package dev.pigsmith.tables;

import static org.assertj.core.api.Assertions.assertThat;

import dev.pigsmith.support.Outcome;
import dev.pigsmith.support.Project;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.TimeUnit;
import org.apache.accumulo.minicluster.MiniAccumuloCluster;
import org.apache.accumulo.minicluster.MiniAccumuloConfig;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hbase.HBaseConfiguration;
import org.apache.hadoop.hbase.LocalHBaseCluster;
import org.apache.hadoop.hbase.TableName;
import org.apache.hadoop.hbase.client.ColumnFamilyDescriptorBuilder;
import org.apache.hadoop.hbase.client.Connection;
import org.apache.hadoop.hbase.client.ConnectionFactory;
import org.apache.hadoop.hbase.client.TableDescriptorBuilder;
import org.apache.hadoop.hbase.zookeeper.MiniZooKeeperCluster;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;

/** Pig's own HBaseStorage and AccumuloStorage, with our functions on both sides of them. */
@Timeout(value = 5, unit = TimeUnit.MINUTES)
class TablesIT {
  @TempDir Path folder;

  @Test
  void hbase() throws Exception {
    MiniZooKeeperCluster zooKeeper = new MiniZooKeeperCluster();
    int port = zooKeeper.startup(folder.resolve("zookeeper").toFile());
    Configuration conf = HBaseConfiguration.create();
    conf.setInt("hbase.zookeeper.property.clientPort", port);
    conf.set("hbase.rootdir", folder.resolve("hbase").toUri().toString());
    conf.set("hbase.tmp.dir", folder.resolve("scratch").toString());
    conf.set("hbase.wal.provider", "filesystem");
    conf.setBoolean("hbase.unsafe.stream.capability.enforce", false);
    conf.setInt("hbase.master.info.port", -1);
    conf.setInt("hbase.regionserver.info.port", -1);
    LocalHBaseCluster cluster = new LocalHBaseCluster(conf, 1);
    cluster.startup();
    try (Connection connection = ConnectionFactory.createConnection(conf)) {
      connection
          .getAdmin()
          .createTable(
              TableDescriptorBuilder.newBuilder(TableName.valueOf("prices"))
                  .setColumnFamily(ColumnFamilyDescriptorBuilder.of("f"))
                  .build());
      String storage = "org.apache.pig.backend.hadoop.hbase.HBaseStorage";
      storeAndLoad(
          "SET hbase.zookeeper.property.clientPort " + port + ";",
          "'hbase://prices' USING " + storage + "('f:name f:price', '-loadKey true')");
    } finally {
      cluster.shutdown();
      cluster.join();
      zooKeeper.shutdown();
    }
  }

  @Test
  void accumulo() throws Exception {
    MiniAccumuloCluster cluster =
        new MiniAccumuloCluster(
            new MiniAccumuloConfig(folder.resolve("accumulo").toFile(), "secret")
                .setNumTservers(1));
    try {
      cluster.start();
      storeAndLoad(
          "",
          "'accumulo://prices?instance=%s&user=root&password=secret&zookeepers=%s' USING %s('f:name,f:price')"
              .formatted(
                  cluster.getInstanceName(),
                  cluster.getZooKeepers(),
                  "org.apache.pig.backend.hadoop.accumulo.AccumuloStorage"));
    } finally {
      cluster.stop();
    }
  }

  private void storeAndLoad(String settings, String table) throws Exception {
    Files.writeString(folder.resolve("in.csv"), "id;name;price\na;Tea;1,5\nb;Café;20\n");
    Files.writeString(
        folder.resolve("script.pig"),
        """
        %1$s
        a = LOAD 'in.csv' USING CsvStorage() AS (id:chararray, name:chararray, price:double);
        b = FOREACH a GENERATE id, UPPER(name), price;
        STORE b INTO %2$s;
        exec;
        c = LOAD %2$s AS (id:chararray, name:chararray, price:double);
        d = FOREACH (GROUP c ALL) GENERATE MIN(c.name), SUM(c.price), COUNT(c);
        DUMP d;
        """
            .formatted(settings, table));
    ProcessBuilder launcher = Project.command(folder, Project.launcher(), "run", "script.pig");
    launcher.environment().put("PIG_CLASSPATH", System.getProperty("java.class.path"));
    launcher.environment().remove("JAVA_TOOL_OPTIONS");
    assertThat(Outcome.of(launcher).lines()).containsExactly("(CAFÉ,21.5,2)");
  }
}
