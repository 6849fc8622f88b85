// Covers a billboard with a strip of four vertices, which need no buffer.

uniform vec4 area; // left, top, width, height
uniform bool isMirrored;

out vec2 inArea;

void main()
{
    inArea = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    gl_Position = positionOf(area.xy + inArea * area.zw);
    if (isMirrored)
        inArea.x = 1 - inArea.x;
}
