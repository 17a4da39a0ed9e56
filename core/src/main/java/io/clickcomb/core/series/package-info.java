/**
 * Algorithms over values in order: the latest or earliest value, peaks and valleys, funnels,
 * sequences, click paths, time windows, the rhythm of a client's requests, and the running mean
 * that finds outliers.
 */
package io.clickcomb.core.series;
