// What the shaders share. The tables are those of a Frame, as packed by GlRenderer. GlPrograms
// defines the names in capitals.

uniform sampler2DArray atlas;
uniform usampler2D columns;
uniform vec2 viewSize;

vec3 bytesOf(uint rgb)
{
    return vec3(uvec3(rgb >> 16, rgb >> 8, rgb) & 255u);
}

// `place` runs from 0 to 1.
vec3 texelAt(vec2 place, ivec2 level, uint material)
{
    ivec2 size = ivec2(TEXTURE_SIZE) >> level;
    ivec2 start = 2 * (TEXTURE_SIZE - size);
#if FILTERED
    // Half a texel from the edge, so that filtering stays within this level of the sheet.
    vec2 texel = vec2(start) + clamp(place * vec2(size), vec2(0.5), vec2(size) - 0.5);
    return textureLod(atlas, vec3(texel.yx / vec2(SHEET_SIZE), material), 0.0).rgb;
#else
    ivec2 texel = start + min(ivec2(place * vec2(size)), size - 1);
    return texelFetch(atlas, ivec3(texel.yx, material), 0).rgb;
#endif
}

vec4 positionOf(vec2 pixels)
{
    return vec4((2.0 * pixels / viewSize - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);
}
