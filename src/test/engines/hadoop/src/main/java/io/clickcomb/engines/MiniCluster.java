package io.clickcomb.engines;

import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.Paths;
import java.util.Arrays;
import java.util.List;
import org.apache.hadoop.conf.Configuration;
import org.apache.hadoop.hdfs.MiniDFSCluster;
import org.apache.hadoop.mapreduce.v2.MiniMRYarnCluster;

/** Runs HDFS, and YARN if asked, until its input ends. It writes the clients' configuration. */
public final class MiniCluster {
  private MiniCluster() {}

  /**
   * The arguments are a directory, and any of "yarn" and "kerberos". Kerberos brings a second HDFS
   * too.
   */
  public static void main(String[] arguments) throws Exception {
    List<String> services = Arrays.asList(arguments);
    Path directory = Paths.get(arguments[0]);
    Configuration conf = new Configuration();
    conf.set("dfs.client.block.write.locateFollowingBlock.initial.delay.ms", "10");
    // Ranger looks at a file as the user who asks.
    conf.set("hadoop.proxyuser." + System.getProperty("user.name") + ".hosts", "*");
    conf.set("hadoop.proxyuser." + System.getProperty("user.name") + ".users", "*");
    if (services.contains("kerberos")) {
      Realm.start(directory, conf);
      MiniDFSCluster second =
          new MiniDFSCluster.Builder(new Configuration(conf), directory.resolve("dfs2").toFile())
              .build();
      Files.write(
          directory.resolve("second-hdfs"),
          second.getURI().toString().getBytes(StandardCharsets.UTF_8));
    }
    new MiniDFSCluster.Builder(conf, directory.resolve("dfs").toFile()).build().waitActive();
    // The mini cluster has set a class that only its own tests' jar holds.
    conf.set("net.topology.node.switch.mapping.impl", "org.apache.hadoop.net.ScriptBasedMapping");
    if (services.contains("yarn")) {
      conf.set("yarn.nodemanager.disk-health-checker.enable", "false");
      conf.set("yarn.scheduler.capacity.maximum-am-resource-percent", "1");
      conf.set("yarn.minicluster.yarn.nodemanager.resource.memory-mb", "8192");
      conf.set("yarn.nodemanager.delete.debug-delay-sec", "3600");
      MiniMRYarnCluster yarn = new MiniMRYarnCluster("clickcomb");
      yarn.init(conf);
      yarn.start();
      conf = yarn.getConfig();
    }
    Path clients = Files.createDirectories(directory.resolve("conf"));
    for (String part : new String[] {"core", "yarn", "mapred"}) {
      try (OutputStream out = Files.newOutputStream(clients.resolve(part + "-site.xml"))) {
        conf.writeXml(out);
      }
    }
    System.out.println("the cluster is up");
    while (System.in.read() >= 0) {
      // The test holds the other end.
    }
    Runtime.getRuntime().halt(0);
  }
}
