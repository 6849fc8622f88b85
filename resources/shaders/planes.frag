// Shades floor and ceiling.

uniform usampler2D rows;
uniform usampler2D planeMaterials;
uniform sampler2D lightMap;

out vec4 pixel;

void main()
{
    int y = int(viewSize.y - gl_FragCoord.y);
    uvec4 line = texelFetch(rows, ivec2(y, 0), 0);
    uvec4 look = texelFetch(rows, ivec2(y, 1), 0);
    uvec2 point = line.xy + line.zw * uint(gl_FragCoord.x);
    ivec2 square = ivec2(point >> COORDINATE_BITS) & (MAP_SQUARES - 1);
    vec2 place = vec2(ivec2(point) & ((1 << COORDINATE_BITS) - 1)) / float(1 << COORDINATE_BITS);
    uint material = texelFetch(planeMaterials, square + ivec2(0, int(look.w & 1u) * MAP_SQUARES), 0).r;
    vec2 inMap = (vec2(square) + place) / float(MAP_SQUARES) + 0.5 / float(MAP_POINTS);
    bool isSky = look.w > 1u;
    vec3 light = isSky ? vec3(1.0) : textureLod(lightMap, inMap, 0.0).rgb * (255.0 / LIGHT_UNIT);
    light *= float(look.y) / 256.0;
    vec3 texel = texelAt(place, ivec2(look.x, look.x >> 8) & 255, material);
    pixel = vec4(texel * light + bytesOf(look.z) / 255.0, 1.0);
}
