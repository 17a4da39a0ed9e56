package io.clickcomb.engines;

import org.apache.hadoop.hive.conf.HiveConf;
import org.apache.hadoop.hive.ql.security.HiveAuthenticationProvider;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizer;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthorizerFactory;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveAuthzSessionContext;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HiveMetastoreClientFactory;
import org.apache.hadoop.hive.ql.security.authorization.plugin.HivePolicyProvider;
import org.apache.ranger.authorization.hive.authorizer.RangerHiveAuthorizer;
import org.jspecify.annotations.Nullable;

/** Ranger's own authorizer, on a server that has no ZooKeeper. */
public final class OfflineRanger implements HiveAuthorizerFactory {
  @Override
  public HiveAuthorizer createHiveAuthorizer(
      HiveMetastoreClientFactory metastore,
      HiveConf conf,
      HiveAuthenticationProvider user,
      HiveAuthzSessionContext session) {
    return new RangerHiveAuthorizer(metastore, conf, user, session) {
      /**
       * With one, the server would copy the policies to its metastore, under a lock in ZooKeeper.
       */
      @Override
      public @Nullable HivePolicyProvider getHivePolicyProvider() {
        return null;
      }
    };
  }
}
