/** What the names and expressions of one declaration mean, for rules that go beyond verdicts. */
@NullMarked
package noalias.site.facts;

import org.jspecify.annotations.NullMarked;
