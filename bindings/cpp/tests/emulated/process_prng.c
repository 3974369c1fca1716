// Rust's standard library seeds its hash tables by this function of Windows 10, which Wine 8.0 lacks.

#ifdef _WIN32
#include <windows.h>

BOOLEAN NTAPI SystemFunction036(PVOID buffer, ULONG length);

__declspec(dllexport) BOOL WINAPI ProcessPrng(PBYTE data, SIZE_T size) { return SystemFunction036(data, (ULONG)size); }
#endif
