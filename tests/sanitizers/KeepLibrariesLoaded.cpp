// The leak checker runs last, and could not name a graphics driver that has been unloaded by then.
extern "C" int dlclose(void* /*library*/)
{
    return 0;
}
