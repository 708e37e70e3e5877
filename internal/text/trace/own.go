package trace

import (
	"slices"
	"strings"

	"intake/internal/text"
)

// libraryFolders hold installed packages and runtimes.
var libraryFolders = text.NewPhrases(
	"/node_modules/", "/site-packages/", "/dist-packages/", "/vendor/", "/pkg/mod/", "/.cargo/registry/", "/cargo/registry/",
	"/.cargo/git/", "/rustc/", "/.rustup/", "/gems/", "/lib/ruby/", "/rubygems/", "/lib/python2", "/lib/python3", "/lib64/python", "/src/libcore/", "/src/libstd/",
	"/src/libpanic_unwind/", "/src/liballoc/", "/src/libtest/", "/Python.framework/",
	"/usr/lib/", "/usr/include/", "/usr/share/php/", "/usr/local/go/", "/libexec/src/", "/hostedtoolcache/", "/Program Files/Go/",
	"/var/runtime/", "/bower_components/", "/.yarn/", "/.vite/deps/", "/.pub-cache/", "/venv/bin/", "/.venv/bin/", "/usr/local/bin/",
)

// runtimeFiles start the names that runtimes give their own files.
var runtimeFiles = []string{
	"<", "node:", "dart:", "ext:", "bun:", "phar://", "_testmain.go", "package:flutter/", "webpack/bootstrap",
	"library/std/", "library/core/", "library/alloc/", "library/test/", "library/panic_unwind/", "libcore/", "libstd/", "Swift/",
}

// nodeFiles are Node's own modules, as it named them before the node: prefix.
var nodeFiles = []string{"module.js", "vm.js", "events.js", "fs.js", "net.js", "timers.js", "node.js", "bootstrap_node.js", "child_process.js", "path.js"}

// libraryPackages tell libraries on the JVM and in .NET, whose frames have no folder.
var libraryPackages = strings.Fields(`
	java. javax. jakarta. jdk. sun. com.sun. kotlin. kotlinx. scala. groovy. clojure. android. androidx. dalvik. libcore. com.android.
	junit. org.junit. org.testng. org.opentest4j. org.assertj. org.hamcrest. org.mockito. org.spockframework. org.scalatest.
	io.kotest. io.mockk. io.cucumber. org.gradle. worker.org.gradle. org.codehaus. org.jetbrains. com.intellij. net.bytebuddy.
	org.springframework. org.hibernate. org.apache. org.eclipse. org.jboss. org.glassfish. org.aspectj. org.slf4j. ch.qos.
	org.postgresql. org.h2. org.sqlite. org.mariadb. org.jooq. org.flywaydb. liquibase. com.mysql. com.mongodb. oracle. com.microsoft.sqlserver.
	com.zaxxer. redis.clients. io.lettuce. com.fasterxml. org.json. org.yaml. com.google. com.squareup. okhttp3. okio. retrofit2. feign.
	io.netty. io.grpc. io.undertow. io.vertx. io.ktor. io.micronaut. io.quarkus. io.micrometer. io.reactivex. reactor. akka.
	com.amazonaws. software.amazon. org.openqa. org.elasticsearch. io.opentelemetry. io.sentry. com.facebook.react.
	com.stripe. com.auth0. com.rabbitmq. io.jsonwebtoken. io.github.resilience4j. org.quartz. org.thymeleaf. org.mybatis. org.bson. org.redisson.
	System. Microsoft. Xunit. NUnit. Moq. FluentAssertions. Shouldly. Castle. Newtonsoft. Npgsql. MySql. MySqlConnector.
	Dapper. Polly. Serilog. AutoMapper. MediatR. StackExchange. Grpc. Azure. Amazon.`)

// markOwn sets Own on the frames that are neither a runtime's nor a library's.
func markOwn(frames []Frame) {
	// A library's own tests run in its package, which makes it the user's code.
	tested := "\x00"
	if i := slices.IndexFunc(frames, isJVMTest); i >= 0 {
		parts := strings.SplitAfter(frames[i].Function, ".")
		tested = strings.Join(parts[:max(1, min(4, len(parts)-2))], "")
	}
	for i := range frames {
		f := &frames[i]
		f.Own = f.File != "" && (strings.HasPrefix(f.Function, tested) || !isLibrary(*f))
	}
}

// InLibrary reports whether path lies in a runtime or an installed package.
func InLibrary(path string) bool {
	return libraryFolders.In("/" + strings.ReplaceAll(path, `\`, "/"))
}

func isLibrary(f Frame) bool {
	file := "/" + strings.ReplaceAll(f.File, `\`, "/")
	if f.library || InLibrary(f.File) || text.HasAnyPrefix(f.File, runtimeFiles...) {
		return true
	}
	switch languageOf(file) {
	case "go":
		return strings.Contains(file, "@v") || isGoStandard(f.Function, file)
	case "javascript":
		return strings.HasPrefix(f.File, "internal/") || slices.Contains(nodeFiles, f.File) || text.HasAnyPrefix(f.File, "_stream_", "_http_") ||
			text.HasAnyPrefix(baseName(file), "react-dom", "jquery", "vendor", "chunk-vendors", "zone.js", "polyfills")
	case "python":
		return strings.Contains(file, "/Lib/") || strings.Contains(file, "/Python") && strings.Contains(file, "/lib/")
	case "java", "kotlin", "scala", "groovy", "clojure", "csharp":
		return text.HasAnyPrefix(f.Function, libraryPackages...)
	case "":
		return strings.Contains(file, "/bin/") && !isPerl(file) || strings.Contains(file, "<anonymous>")
	}
	return false
}

// goStandard are the top folders of Go's standard library that show up in stacks.
var goStandard = strings.Fields(`bufio bytes compress container context crypto database encoding errors fmt html internal io iter
	log maps math net os path reflect regexp runtime slices sort strconv strings sync syscall testing text time`)

// isGoStandard recognises the standard library wherever it is installed.
func isGoStandard(function, file string) bool {
	if function == "" {
		return text.ContainsAny(file, "/src/runtime/", "/src/testing/", "/src/net/http/")
	}
	top := function[:max(0, strings.IndexAny(function, "./"))]
	return function == "panic" || slices.Contains(goStandard, top)
}

// isJVMTest reports whether f is in a test class other than a test framework's.
func isJVMTest(f Frame) bool {
	class := f.File[:max(0, strings.LastIndexByte(f.File, '.'))]
	return isJVM(f.File) && !text.ContainsAny(firstTwoPackages(f.Function), "junit", "testng", "gradle", "springframework", "kotest") &&
		(strings.HasSuffix(class, "Test") || strings.HasSuffix(class, "Tests") || strings.HasSuffix(class, "IT") ||
			strings.HasPrefix(class, "Test") && strings.HasPrefix(f.Function[strings.LastIndexByte(f.Function, '.')+1:], "test") || strings.Contains(f.Function, class+".test"))
}

func firstTwoPackages(function string) string {
	first, rest, _ := strings.Cut(function, ".")
	second, _, _ := strings.Cut(rest, ".")
	return function[:min(len(function), len(first)+1+len(second))]
}

// testOf names the outermost test function among frames.
func testOf(frames []Frame) string {
	for _, f := range slices.Backward(frames) {
		name := f.Function[strings.LastIndexByte(f.Function, '.')+1:]
		switch {
		case !f.Own || name == "":
		case isJVMTest(f) && !text.HasAnyPrefix(name, "lambda$", "setUp", "tearDown", "<"),
			strings.HasSuffix(f.File, "Tests.cs") || strings.HasSuffix(f.File, "Test.cs"):
			class := strings.TrimSuffix(f.Function, "."+name)
			return f.Function[strings.LastIndexByte(class, '.')+1:]
		case strings.HasSuffix(f.File, ".py") && strings.HasPrefix(name, "test_"):
			return name
		case strings.HasSuffix(f.File, "_test.go"):
			for part := range strings.SplitSeq(baseName(f.Function), ".") {
				if strings.HasPrefix(part, "Test") && part != "TestMain" {
					return part
				}
			}
		}
	}
	return ""
}
