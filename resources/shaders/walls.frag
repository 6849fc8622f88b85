// Shades the walls, premultiplied by how much of each pixel they cover.

out vec4 pixel;

vec4 wallAt(int x, float y)
{
    vec4 shape = uintBitsToFloat(texelFetch(columns, ivec2(x, 0), 0));
    uvec4 look = texelFetch(columns, ivec2(x, 1), 0);
    float belowTop = y - shape.y;
#if FILTERED
    float cover = clamp(belowTop + 0.5, 0.0, 1.0) - clamp(belowTop + 0.5 - shape.z, 0.0, 1.0);
#else
    float cover = 1.0;
    if (belowTop < 0.0 || belowTop >= shape.z)
        discard;
#endif
    vec3 texel = texelAt(vec2(shape.w, belowTop / shape.z), ivec2(look.x >> 8, look.x >> 16) & 255,
                         look.x & 255u);
    return cover * vec4(texel * bytesOf(look.y) / LIGHT_UNIT + bytesOf(look.z) / 255.0, 1.0);
}

void main()
{
    int x = int(gl_FragCoord.x);
    float y = viewSize.y - gl_FragCoord.y;
#if FILTERED
    // A loop, because a software driver would run both sides of a branch.
    float neighbourShare = uintBitsToFloat(texelFetch(columns, ivec2(x, 1), 0).w);
    int part = 0;
    pixel = vec4(0.0);
    do {
        float share = abs(float(1 - part) - abs(neighbourShare));
        pixel += share * wallAt(x + part * int(sign(neighbourShare)), y);
    } while (++part < 2 && neighbourShare != 0.0);
#else
    pixel = wallAt(x, y);
#endif
}
