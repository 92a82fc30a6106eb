import Layoutshot
