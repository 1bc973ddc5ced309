/** The four solvers. Two of them share the editorial's eight cases, which are in {@code Repair}. */
package dev.gridgames.parity.solve;
