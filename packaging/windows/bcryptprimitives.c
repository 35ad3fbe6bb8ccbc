/* Stands in for the library of this name, which Windows 10 has and Wine 8 lacks. The Rust half of
   `cryptography` will not load without it. It goes into Wine's folder, never into the bundle. */

#include <windows.h>
#include <ntsecapi.h>

__declspec(dllexport) BOOL WINAPI ProcessPrng(BYTE *data, SIZE_T length) {
    return RtlGenRandom(data, length);
}
