// Covers one rectangle for each instance, with a strip of four vertices that need no buffer.

uniform usampler2D areas; // left, top, right, bottom
uniform int firstArea;

void main()
{
    uvec4 area = texelFetch(areas, ivec2(firstArea + gl_InstanceID, 0), 0);
    gl_Position = positionOf(mix(vec2(area.xy), vec2(area.zw), vec2(gl_VertexID & 1, gl_VertexID >> 1)));
}
