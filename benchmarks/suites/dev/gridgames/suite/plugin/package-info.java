/**
 * What the harness needs to know of the games: workloads, solvers in files, whole programs and their answers. It runs
 * inside the harness, and so leaves all that calls a solver to the package above, in other processes.
 */
package dev.gridgames.suite.plugin;
