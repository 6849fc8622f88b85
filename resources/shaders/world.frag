// Shades walls, floor and ceiling from the tables of a Frame, as packed by GlRenderer.
// The names in capitals are defined there.

uniform sampler2DArray atlas;
uniform usampler2D columns;
uniform usampler2D rows;
uniform usampler2D planeMaterials;
uniform sampler2D lightMap;
uniform int viewHeight;

out vec4 pixel;

struct Surface {
    vec2 place; // in the texture, 0 to 1
    ivec2 level;
    uint material;
    vec3 light;
    vec3 fog;
};

vec3 bytesOf(uint rgb)
{
    return vec3(uvec3(rgb >> 16, rgb >> 8, rgb) & 255u);
}

// From 0 at the top of a column's wall to 1 at its foot.
float downOf(uvec4 shape, int y)
{
    return (float(y) + 0.5 - uintBitsToFloat(shape.y)) / uintBitsToFloat(shape.z);
}

Surface wall(uvec4 shape, int x, float down)
{
    uvec4 look = texelFetch(columns, ivec2(x, 1), 0);
    return Surface(vec2(uintBitsToFloat(shape.w), down), ivec2(look.x >> 8, look.x >> 16) & 255,
                   look.x & 255u, bytesOf(look.y) / LIGHT_UNIT, bytesOf(look.z) / 255.0);
}

Surface plane(int x, int y)
{
    uvec4 line = texelFetch(rows, ivec2(y, 0), 0);
    uvec4 look = texelFetch(rows, ivec2(y, 1), 0);
    uvec2 point = line.xy + line.zw * uint(x);
    ivec2 square = ivec2(point >> COORDINATE_BITS) & (MAP_SQUARES - 1);
    vec2 place = vec2(point & uint((1 << COORDINATE_BITS) - 1)) / float(1 << COORDINATE_BITS);

    uint material = texelFetch(planeMaterials, square + ivec2(0, int(look.w) * MAP_SQUARES), 0).r;
    vec2 inMap = (vec2(square) + place) / float(MAP_SQUARES) + 0.5 / float(MAP_POINTS);
    vec3 light = textureLod(lightMap, inMap, 0.0).rgb * (255.0 / LIGHT_UNIT);
    return Surface(place, ivec2(look.x, look.x >> 8) & 255, material,
                   light * float(look.y) / 256.0, bytesOf(look.z) / 255.0);
}

vec3 colourOf(Surface surface)
{
    ivec2 size = ivec2(TEXTURE_SIZE) >> surface.level;
    ivec2 start = 2 * (TEXTURE_SIZE - size);
#if FILTERED
    // Half a texel from the edge, so that filtering stays within this level of the sheet.
    vec2 texel = vec2(start) + clamp(surface.place * vec2(size), vec2(0.5), vec2(size) - 0.5);
    vec3 colour = textureLod(atlas, vec3(texel.yx / vec2(SHEET_SIZE), surface.material), 0.0).rgb;
#else
    ivec2 texel = start + min(ivec2(surface.place * vec2(size)), size - 1);
    vec3 colour = texelFetch(atlas, ivec3(texel.yx, surface.material), 0).rgb;
#endif
    return colour * surface.light + surface.fog;
}

#if FILTERED

// How much of a pixel in this row the wall covers.
float coverOf(uvec4 shape, int y)
{
    float top = uintBitsToFloat(shape.y) - float(y);
    return clamp(top + uintBitsToFloat(shape.z), 0.0, 1.0) - clamp(top, 0.0, 1.0);
}

// Mixes up to three surfaces: this column's wall, its neighbour's, and the floor or ceiling.
void main()
{
    int x = int(gl_FragCoord.x);
    int y = viewHeight - 1 - int(gl_FragCoord.y);
    float neighbourShare = uintBitsToFloat(texelFetch(columns, ivec2(x, 1), 0).w);
    vec3 colour = vec3(0.0);
    float uncovered = 1.0;
    for (int part = 0; part < (neighbourShare == 0.0 ? 1 : 2); ++part) {
        int column = x + part * int(sign(neighbourShare));
        uvec4 shape = texelFetch(columns, ivec2(column, 0), 0);
        float share = coverOf(shape, y) * abs(float(1 - part) - abs(neighbourShare));
        if (share > 0.0)
            colour += share * colourOf(wall(shape, column, downOf(shape, y)));
        uncovered -= share;
    }
    if (uncovered > 0.002)
        colour += uncovered * colourOf(plane(x, y));
    pixel = vec4(colour, 1.0);
}

#else

void main()
{
    int x = int(gl_FragCoord.x);
    int y = viewHeight - 1 - int(gl_FragCoord.y);
    uvec4 shape = texelFetch(columns, ivec2(x, 0), 0);
    float down = downOf(shape, y);
    Surface surface;
    if (down >= 0.0 && down < 1.0)
        surface = wall(shape, x, down);
    else
        surface = plane(x, y);
    pixel = vec4(colourOf(surface), 1.0);
}

#endif
