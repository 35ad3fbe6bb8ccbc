/* Stands in for Windows.UI.ViewManagement.UISettings, which Wine 8 lacks. Qt asks it for the
   accent colour, and aborts without it. It goes into Wine's folder, never into the bundle. */

#define NOT_IMPLEMENTED 0x80004001
enum { BACKGROUND, FOREGROUND };

static int query(void *self, void *interface, void **result) { *result = self; return 0; }
static int count(void *self) { return 1; }
static int absent(void *self) { return NOT_IMPLEMENTED; }

/* A colour's bytes are alpha, red, green and blue: black on white, with a blue accent. */
static int colour(void *self, int kind, unsigned *result) {
    *result = kind == BACKGROUND ? 0xffffffff : kind == FOREGROUND ? 0x000000ff : 0xd77800ff;
    return 0;
}

/* Each table starts with the six methods of IInspectable. */
static void *settings_methods[] = {query, count, count, absent, absent, absent, colour, absent, absent};
static void *settings = settings_methods;

static int activate(void *self, void **result) { *result = &settings; return 0; }

static void *factory_methods[] = {query, count, count, absent, absent, absent, activate};
static void *factory = factory_methods;

__declspec(dllexport) int DllGetActivationFactory(void *name, void **result) {
    *result = &factory;
    return 0;
}
