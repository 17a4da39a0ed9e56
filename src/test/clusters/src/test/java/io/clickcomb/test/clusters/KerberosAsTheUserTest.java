package io.clickcomb.test.clusters;

class KerberosAsTheUserTest extends TwoKerberosUsers {
  KerberosAsTheUserTest() {
    super(/* doAs= */ true);
  }
}
