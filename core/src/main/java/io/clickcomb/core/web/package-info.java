/**
 * What the values in a web log mean: addresses, proxies and locations, URLs, traffic sources, user
 * agents, and whether a path is a page. Nothing here uses the network.
 */
package io.clickcomb.core.web;
