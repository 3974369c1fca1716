# The package looks for the library of the right Rust target, and says which one it lacks.

cmake_minimum_required(VERSION 3.20)
set(CMAKE_FIND_PACKAGE_NAME Tileway)

# The other arguments are the variables that a toolchain would set.
function(expect target)
  while(ARGN)
    list(POP_FRONT ARGN name value)
    set(${name} ${value})
  endwhile()
  include("${package}/TilewayConfig.cmake")
  if(NOT Tileway_NOT_FOUND_MESSAGE MATCHES "/lib/${target}/[^/]* is missing")
    message(SEND_ERROR "expected ${target}: ${Tileway_NOT_FOUND_MESSAGE}")
  endif()
endfunction()

expect(aarch64-linux-android ANDROID 1 ANDROID_ABI arm64-v8a)
expect(armv7-linux-androideabi ANDROID 1 CMAKE_ANDROID_ARCH_ABI armeabi-v7a)
expect(i686-linux-android ANDROID 1 ANDROID_ABI x86)
expect(x86_64-linux-android ANDROID 1 ANDROID_ABI x86_64)
expect(aarch64-apple-ios IOS 1 CMAKE_OSX_SYSROOT iphoneos)
expect(aarch64-apple-ios-sim IOS 1 CMAKE_OSX_SYSROOT /SDKs/iPhoneSimulator.sdk)
expect(x86_64-apple-ios IOS 1 CMAKE_OSX_SYSROOT iphonesimulator CMAKE_OSX_ARCHITECTURES x86_64)
expect(x86_64-apple-darwin TILEWAY_TARGET x86_64-apple-darwin)
