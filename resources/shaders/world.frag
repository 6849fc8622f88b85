// Shades walls, floor and ceiling from the tables of a Frame, as packed by GlRenderer.
// The names in capitals are defined there.

uniform sampler2DArray atlas;
uniform usampler2D columns;
uniform usampler2D rows;
uniform usampler2D planeMaterials;
uniform sampler2D lightMap;
uniform int viewHeight;
uniform bool filtered;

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

void main()
{
    int x = int(gl_FragCoord.x);
    int y = viewHeight - 1 - int(gl_FragCoord.y);
    uvec4 shape = texelFetch(columns, ivec2(x, 0), 0);
    float down = (float(y) + 0.5 - uintBitsToFloat(shape.y)) / uintBitsToFloat(shape.z);

    Surface surface;
    if (down >= 0.0 && down < 1.0)
        surface = wall(shape, x, down);
    else
        surface = plane(x, y);

    // Half a texel from the edge, so that filtering stays within this level of the sheet.
    vec2 size = vec2(ivec2(TEXTURE_SIZE) >> surface.level);
    vec2 texel = clamp(surface.place * size, vec2(0.5), size - 0.5);
    if (!filtered)
        texel = floor(texel) + 0.5;
    vec2 inSheet = (float(2 * TEXTURE_SIZE) - 2.0 * size + texel).yx / vec2(SHEET_SIZE);
    vec3 colour = textureLod(atlas, vec3(inSheet, surface.material), 0.0).rgb;
    pixel = vec4(colour * surface.light + surface.fog, 1.0);
}
