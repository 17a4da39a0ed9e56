/**
 * Reads log files through Hadoop's file systems: which files to take, how to decompress them, and
 * the lines of one split. Hive, Pig and the command all read through it. It also reads salts and
 * lookup files, and tells whether a file is still open for writing.
 */
package io.clickcomb.hadoop;
