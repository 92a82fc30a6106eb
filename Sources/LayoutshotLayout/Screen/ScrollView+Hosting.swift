extension ScrollView {
    /// What is seen in `viewport`, for a caller that has scrolled and prepared the placement itself.
    package func screen(in viewport: Viewport) throws -> Screen {
        try screen(of: viewport.bounds, viewport: viewport, culling: true)
    }
}
