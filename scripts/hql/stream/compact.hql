-- Folds all runs of totals.hql now. It is a run with no input, so it too may be killed.
SELECT incremental_begin('totals', '', 'totals_runs');

INSERT OVERWRITE TABLE totals_runs PARTITION (run = ${hivevar:run})
SELECT path, requests, bytes FROM path_totals;

SELECT incremental_commit('totals', 'folds=true');
SELECT incremental_expire();
