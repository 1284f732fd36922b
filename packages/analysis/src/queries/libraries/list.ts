import { drizzle } from './drizzle.ts'
import { knex } from './knex.ts'
import { kysely } from './kysely.ts'
import { mongoose } from './mongoose.ts'
import { prisma } from './prisma.ts'
import { supabase } from './supabase.ts'
import { typeormBuilder, typeormRepository } from './typeorm.ts'

/** Those whose form is most their own come first. */
export const libraries = [kysely, typeormBuilder, supabase, drizzle, knex, prisma, typeormRepository, mongoose]
