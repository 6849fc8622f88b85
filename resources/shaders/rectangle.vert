// Covers a rectangle with a strip of four vertices, which need no buffer.

uniform vec4 area; // left, top, width, height, as shares of the view

out vec2 inArea;

void main()
{
    inArea = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    vec2 inView = area.xy + inArea * area.zw;
    gl_Position = vec4(2.0 * inView.x - 1.0, 1.0 - 2.0 * inView.y, 0.0, 1.0);
}
