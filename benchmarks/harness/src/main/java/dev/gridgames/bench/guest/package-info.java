/** The only classes of the harness that run on a project's class path. They use nothing but the JDK and JMH. */
package dev.gridgames.bench.guest;
