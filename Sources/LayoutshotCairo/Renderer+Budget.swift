extension Renderer {
    /// A renderer with the same fonts and images, whose caches are its own and take at most `cacheBytes`.
    package func keeping(cacheBytes: Int) -> Renderer {
        Renderer(fonts: fonts, images: readImage, cacheBytes: cacheBytes)
    }
}
