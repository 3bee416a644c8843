#!/usr/bin/env bash
# Generates the TypeScript types of the pages' messages, and checks the pages against them. The
# pages import only types from those files, so a build needs none of this.
set -euo pipefail
cd "$(dirname "$0")/.."
tests/install-checkers.sh

rm -rf build/types
mkdir -p build/types
# These options describe the JSON that common/formats/proto_json.h writes.
protoc --plugin=node_modules/.bin/protoc-gen-ts_proto --ts_proto_out=build/types \
  --ts_proto_opt=onlyTypes=true,stringEnums=true,enumsAsLiterals=true,unrecognizedEnum=false \
  --ts_proto_opt=forceLong=string,useJsonWireFormat=true,exportCommonSymbols=false \
  proto/page/*.proto proto/admin/*.proto
npx tsc
