// Shades one billboard, premultiplied, in the columns where it is nearer than the wall.

uniform sampler2D image;
uniform float level;
uniform float depth;
uniform vec4 light;
uniform vec3 fog;

in vec2 inArea;
out vec4 pixel;

void main()
{
    if (depth >= uintBitsToFloat(texelFetch(columns, ivec2(gl_FragCoord.x, 0), 0).x))
        discard;
    vec4 texel = textureLod(image, inArea, level) * light;
    pixel = vec4(texel.rgb + fog * texel.a, texel.a);
}
