// The bindings pass only integers and booleans. Left as they are, embind's converters for every
// other built-in type would be a third of the JavaScript that each page downloads.
for (const type of ["bigint", "emval", "float", "memory_view", "std_string", "std_wstring"]) {
  addToLibrary({ [`_embind_register_${type}`]: () => {}, [`_embind_register_${type}__deps`]: [] });
}
