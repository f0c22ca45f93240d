# Copies the pages beside the compiled game, and writes the service worker. It lists every file and
# a hash of them all, so a browser replaces its offline copy exactly when something has changed.

file(GLOB files RELATIVE ${FROM}/site ${FROM}/site/*)
foreach(name ${files})
  file(COPY_FILE ${FROM}/site/${name} ${TO}/${name} ONLY_IF_DIFFERENT)
endforeach()
list(APPEND files core.js core.wasm)

foreach(name ${files})
  file(SHA1 ${TO}/${name} hash)
  string(SHA1 version "${version}${hash}")
endforeach()
list(JOIN files " " files)
configure_file(${FROM}/worker.js.in ${TO}/worker.js @ONLY)
