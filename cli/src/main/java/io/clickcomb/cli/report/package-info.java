/**
 * Answers from a model. A {@code Question} holds the flags. An {@code Answer} settles its {@code
 * Frame}, has an {@code Inquiry} run the queries of scripts/hql/panels, and hands the {@code
 * Findings} to {@code Outputs}. The other classes draw rows as text, JSON or one page.
 */
package io.clickcomb.cli.report;
