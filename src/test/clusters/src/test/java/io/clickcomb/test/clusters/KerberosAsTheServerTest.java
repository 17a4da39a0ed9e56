package io.clickcomb.test.clusters;

class KerberosAsTheServerTest extends TwoKerberosUsers {
  KerberosAsTheServerTest() {
    super(/* doAs= */ false);
  }
}
